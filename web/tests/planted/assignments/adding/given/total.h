void print_total(int total);
