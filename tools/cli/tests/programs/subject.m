// A program that knows nothing of the tools. Its argument says what it does.
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "animals.h"

static void *bark(void *dog) {
    for (int round = 0; round < 500; round++)
        [(Dog *)dog sound];
    return NULL;
}

Class unused_so_far;

__attribute__((noinline)) void stop_here(id object, Class cls, SEL selector, Dog *dog) {
    (void)object, (void)cls, (void)selector; // For the debugger to print.
    [dog sound];
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    Dog *dog = [Dog make];
    for (int round = 0; round < 3; round++)
        [dog sound];

    if (!strcmp(mode, "fail")) {
        return 7;
    } else if (!strcmp(mode, "crash")) {
        raise(SIGSEGV);
    } else if (!strcmp(mode, "wait")) {
        puts("ready");
        fflush(stdout);
        sleep(60);
    } else if (!strcmp(mode, "zombie")) {
        [dog die];
        [dog sound];
    } else if (!strcmp(mode, "leak")) {
        [Dog make];
        [Owl make];
        [[Owl make] die];
        if (fork() == 0)
            exit(0);
        wait(NULL);
    } else if (!strcmp(mode, "crowd")) {
        pthread_t thread;
        pthread_create(&thread, NULL, bark, dog);
        pid_t child = fork();
        bark(dog);
        if (child == 0)
            _exit(0);
        pthread_join(thread, NULL);
        wait(NULL);
    } else if (!strcmp(mode, "close")) {
        int own = open("own", O_CREAT | O_WRONLY, 0600);
        for (int number = own + 1; number < 300; number++)
            dup2(own, number);
        errno = EDOM;
        [dog die];
        return errno != EDOM;
    } else if (!strcmp(mode, "spawn")) {
        return system("env") != 0;
    } else if (!strcmp(mode, "names")) {
        const char *names[] = {"Odd\"quote\\", "Odd\nline", "Odd\xc3\xa9&lt;", "Odd\xff"};
        for (int index = 0; index < 4; index++) {
            Class odd = objc_allocateClassPair(object_getClass(dog), names[index], 0);
            objc_registerClassPair(odd);
            [(Dog *)class_createInstance(odd, 0) die];
        }
        puts("the program's own output");
    } else if (!strcmp(mode, "debug")) {
        dog->legs = 4;
        unused_so_far = objc_lookUpClass("Owl");
        stop_here(dog, object_getClass(dog), @selector(sound), dog);
        [[Owl make] sound];
    }
    return 0;
}
