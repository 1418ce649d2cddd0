// Runs Linux's ffmpeg for a Windows test, and waits for it. Wine would start it, but would not wait.

#include <stdlib.h>
#include <windows.h>

typedef char *UnixName(const WCHAR *path);
typedef LONG Spawn(char *const arguments[], int waits);

static char *as_utf8(const WCHAR *text) {
    int bytes = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *converted = malloc(bytes);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, converted, bytes, NULL, NULL);
    return converted;
}

int wmain(int count, WCHAR **given) {
    UnixName *unix_name = (UnixName *)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    Spawn *spawn = (Spawn *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    char **arguments = calloc(count + 1, sizeof(char *));
    arguments[0] = "/usr/bin/ffmpeg";
    for (int at = 1; at < count; at++) {
        BOOL is_path = wcslen(given[at]) > 2 && given[at][1] == L':' && given[at][2] == L'\\';
        arguments[at] = is_path ? unix_name(given[at]) : as_utf8(given[at]);
    }
    return spawn(arguments, TRUE);
}
