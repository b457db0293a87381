// The console functions of Turbo C and Windows that coursework uses. They wait for nothing, and draw nothing.
// It has gets too, which the standard has dropped.
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int getche(void);
int _getch(void);
char *gets(char *text);
void clrscr(void);
void delay(unsigned millis);
void Sleep(unsigned millis);
#ifdef __cplusplus
}
#endif
