#include "intake/titles.h"

#include "base/pattern.h"
#include "base/unicode.h"

// As plain_words leaves them: English, then Spanish, German, French, Italian,
// Portuguese and Dutch. worksheet.c reads Moodle's other languages by position.
static const char *const TITLES[TITLE_OTHER] = {
    [TITLE_ID] = "^(id|identifier|identificador|identifiant|identificativo|identificatie)$",
    [TITLE_NUMBER] =
        "^((student|user|participant|canvas) ?(id|number|no)|id ?number|org ?defined ?id|"
        "numero (de )?(id|identificacion|estudiante|alumno|matricula)|id de(l)? (estudiante|alumno)|"
        "dni|nia|niu|matricula|matrikel ?(nummer|nr)?|id nummer|numero (d )?(etudiant|identification)|"
        "matricule|matricola|studentnummer)$",
    [TITLE_LOGIN] = "^(user ?name|login( ?id)?|net ?id|sid|uid|sis (user|login) id|"
                    "github( username)?|(nombre de )?usuario|(benutzer|anmelde)(name)?|kennung|"
                    "nom d utilisateur|nome (utente|de usuario)|gebruikersnaam)$",
    [TITLE_EMAIL] = "^((e ?)?mail( ?(address|adresse|adres))?|(direccion (de )?)?(correo|email)"
                    "( electronico)?|(adresse (de )?)?courriel|(indirizzo|endereco de) e ?mail)$",
    [TITLE_NAME] = "^(student|name|(full|student|display) ?name|nombre( completo)?|alumn[oa]|"
                   "estudiante|nombre y apellidos?|apellidos? (y )?nombres?|vollstandiger name|"
                   "nom( complet)?|nome( completo)?|(volledige )?naam)$",
    [TITLE_FIRST_NAME] =
        "^((first|given|fore) ?name|first|nombres|nombre s|vorname|prenom|voornaam)$",
    [TITLE_LAST_NAME] = "^((last|family|sur) ?name|last|(primer |segundo )?apellido( ?[s12])?|"
                        "(nach|familien)name|nom de famille|cognome|sobrenome|apelido|achternaam)$",
    [TITLE_SECTION] = "^(sections?|seccion|sektion|sezione|turma)$",
    [TITLE_GROUP] = "^(groups?|grupos?|gruppen?|groupes?|gruppo|groep)$",
    [TITLE_STATUS] = "^(status|estado|estatus|statut|stato)$",
    [TITLE_GRADE] = "^(grade|calificacion|bewertung|note|valutazione|nota|avaliacao|cijfer)$",
    [TITLE_MAXIMUM] = "^(maximum grade|(calificacion|nota) maxima|bestwertung|hochste bewertung|"
                      "note maximale|(voto|valutazione) massim[oa]|maximum ?cijfer)$",
    [TITLE_SCALE] = "^(scale|escala|skala|bareme|scala|schaal)$",
    [TITLE_CHANGEABLE] = "^(grade can be changed|la calificacion puede ser cambiada|"
                         "bewertung kann geandert werden|la note peut etre modifiee)$",
    [TITLE_SUBMITTED] = "^(last modified submission|ultima modificacion (entrega|envio)|"
                        "zuletzt geandert abgabe|derniere modification travail remis)$",
    [TITLE_GRADED] = "^(last modified grade|ultima modificacion calificacion|"
                     "zuletzt geandert bewertung|derniere modification note)$",
};

const char *plain_words(const char *text) {
    return strings_join(text_split(text_replace(text_fold(text), "’", "'"), " \t\n_-.,:#'\"()/"),
                        " ");
}

enum title title_of(const char *cell) {
    const struct region region = region_open();
    const char *words = plain_words(cell);
    enum title title = TITLE_ID;
    while (title < TITLE_OTHER && !pattern_match(TITLES[title], words, NULL)) {
        title++;
    }
    region_release(region);
    return title;
}
