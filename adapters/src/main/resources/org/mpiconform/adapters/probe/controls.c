/* What the library lets a user choose, as MPI_T tells it. */
#include "probe.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAME_SIZE = 256, DESCRIPTION_SIZE = 8192 };

static void print_items(MPI_T_enum items) {
    char name[NAME_SIZE];
    int count = 0, length = sizeof name, number;
    MPI_T_enum_get_info(items, &count, name, &length);
    for (int i = 0; i < count; i++) {
        length = sizeof name;
        if (MPI_T_enum_get_item(items, i, &number, name, &length) == MPI_SUCCESS) {
            printf("%s,", name);
        }
    }
}

/* For each control variable a line "control: NAME <ITEM,...> DESCRIPTION". */
void print_controls(void) {
    int count = 0;
    MPI_T_cvar_get_num(&count);
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE], description[DESCRIPTION_SIZE] = "";
        int name_length = sizeof name, length = sizeof description, verbosity, bound_to, scope;
        MPI_Datatype type;
        MPI_T_enum items;
        if (MPI_T_cvar_get_info(i, name, &name_length, &verbosity, &type, &items, description, &length, &bound_to,
                                &scope) != MPI_SUCCESS) {
            continue;
        }
        printf("control: %s <", name);
        if (items != MPI_T_ENUM_NULL) {
            print_items(items);
        }
        for (char *end = strchr(description, '\n'); end; end = strchr(end, '\n')) {
            *end = ' ';
        }
        printf("> %s\n", description);
    }
    fflush(stdout);
}

/* A library reads its variables once, so each try takes a new process. */
static int is_accepted(const char *name, const char *choice) {
    int status = 1, provided;
    pid_t child = fork();
    if (child == 0) {
        setenv(name, choice, 1);
        _exit(MPI_T_init_thread(MPI_THREAD_SINGLE, &provided) != MPI_SUCCESS);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* For each NAME=WORD, prints "accepted: NAME=END" with the longest end of the word that the library takes. */
void print_accepted(char **settings) {
    for (; *settings; settings++) {
        const char *name = strtok(*settings, "="), *choice = strtok(NULL, "");
        while (choice && *choice && !is_accepted(name, choice)) {
            choice++;
        }
        if (choice && *choice) {
            printf("accepted: %s=%s\n", name, choice);
            fflush(stdout);
        }
    }
}
