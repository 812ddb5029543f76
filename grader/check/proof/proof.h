// The smallest lesson that needs every sanitizer to work.
#ifndef PROOF_H
#define PROOF_H

void use_a_block(void);
int last_of(const int values[], int count);
int average(int first, int second);

#endif
