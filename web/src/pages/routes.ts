// Addresses. All are after the #, so that any host serves them from any path.
//
//     #/    #/work    #/help    #/play/GAME    #/drill/NAME    #/lesson/SLUG[/TAB[/PLACE]]

export type Tab = "text" | "header" | "drills" | "debrief" | "code";

export interface Route {
  readonly page: string;
  readonly name: string;
  readonly tab: string;
  /** A heading or a file. */
  readonly place: string;
}

export function currentRoute(): Route {
  const [page = "", name = "", tab = "", place = ""] = location.hash
    .replace(/^#\/?/, "")
    .split("/");
  return { page, name, tab, place };
}

function address(...words: (string | undefined)[]): string {
  const given = words.filter((word) => word !== undefined);
  return `#/${given.map(encodeURIComponent).join("/")}`;
}

export const to = {
  map: address(),
  work: address("work"),
  help: address("help"),
  game: (name: string): string => address("play", name),
  drill: (name: string): string => address("drill", name),
  lesson: (slug: string, tab?: Tab, place?: string): string => address("lesson", slug, tab, place),
};
