// The console functions of Turbo C and Windows that coursework uses. They wait for nothing, and draw nothing.
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int getche(void);
int _getch(void);
void clrscr(void);
void delay(unsigned millis);
void Sleep(unsigned millis);
#ifdef __cplusplus
}
#endif
