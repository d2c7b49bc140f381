/* Volley.exe and volley-cli.exe: run MODULE in the Python that lies beside them.
   Python runs in this very process, so the taskbar shows and pins Volley, with its icon. */

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

__declspec(dllimport) int Py_Main(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv)
{
    /* -I: no other Python on this PC has a say. -B: nothing is written into the program's folder. */
    wchar_t *start[] = {argv[0], L"-I", L"-B", L"-m", L"" MODULE};
    int count = sizeof start / sizeof *start;
    wchar_t **all = calloc(count + argc, sizeof *all);
    if (!all)
        return EXIT_FAILURE;
    memcpy(all, start, sizeof start);
    memcpy(all + count, argv + 1, (argc - 1) * sizeof *all);
    return Py_Main(count + argc - 1, all);
}
