@echo off
rem The one command on Windows: builds the program when it is stale, and runs it.
rem This file keeps to ASCII and CRLF, which cmd reads alike under every code page.
rem No path stands unquoted or inside brackets here, since it may hold signs of its own.
setlocal EnableExtensions DisableDelayedExpansion
set "JUDGE_ROOT=%~dp0.."
set "ERRORLEVEL="
if not exist "%JUDGE_ROOT%\scripts\src\base\text.c" goto run_ready_made
if exist "%JUDGE_ROOT%\build\windows\builder.exe" goto build

:make_builder
call :compile_builder <nul
if errorlevel 1 goto cannot_build

:build
"%JUDGE_ROOT%\build\windows\builder.exe" %* <nul
if "%ERRORLEVEL%"=="3" goto renew_builder
if not "%ERRORLEVEL%"=="0" exit /b 2
"%JUDGE_ROOT%\build\bin\judge.exe" %*
exit /b %ERRORLEVEL%

:renew_builder
del "%JUDGE_ROOT%\build\windows\builder.exe"
goto make_builder

:run_ready_made
"%JUDGE_ROOT%\judge.exe" %*
exit /b %ERRORLEVEL%

:cannot_build
echo judge: cannot build the judge: it takes gcc, and permission to write in the folder build.>&2
echo Install Dev-C++, or the "mingw-setup" of Code::Blocks from www.codeblocks.org.>&2
echo If you have one in a folder of your own, add its bin to the PATH, or set CC to its gcc.exe.>&2
rem That file is UTF-16, which `type` shows rightly whatever the code page.
type "%JUDGE_ROOT%\scripts\windows\no-compiler.zh.txt" >&2
exit /b 2

rem Paths start from the project's folder, since an old gcc cannot open every name.
:compile_builder
setlocal
pushd "%JUDGE_ROOT%"
if not exist build\windows mkdir build\windows
if not exist build\windows goto compiled
for %%t in ("%TEMP%") do set "TMP=%%~st"
call :find_compiler
if not defined COMPILER goto compiled
set "FILES=scripts\maintain\build-windows.c"
for %%f in (scripts\src\base\*.c scripts\src\os\*.c scripts\src\os\windows\*.c) do call :add_file %%f
set "DRAFT=build\windows\draft-%RANDOM%.exe"
%COMPILER% -std=gnu11 -D__USE_MINGW_ANSI_STDIO=1 -Iscripts/src %FILES% -static -lpsapi -o %DRAFT% >&2
if exist %DRAFT% move /y %DRAFT% build\windows\builder.exe >nul
:compiled
popd
if exist "%JUDGE_ROOT%\build\windows\builder.exe" exit /b 0
exit /b 1

:add_file
set "FILES=%FILES% %1"
exit /b

rem In the order of scripts\src\os\windows\search.c: CC, the PATH, then the usual folders.
:find_compiler
set "COMPILER="
set "FOUND="
if defined CC goto use_cc
set "FOLDERS=%PATH:"=%"
for %%p in ("%FOLDERS:;=" "%") do if not defined FOUND if exist "%%~p\gcc.exe" set "GCC=%%~p\gcc.exe" & call :try_gcc
for /f "eol=# delims=" %%f in (scripts\windows\compiler-folders.txt) do call :look_for "%%f"
exit /b

:look_for
for %%p in ("%ProgramFiles(x86)%" "%ProgramW6432%" "%ProgramFiles%" "%LOCALAPPDATA%\Programs" "%LOCALAPPDATA%" "%SystemDrive%" "D:" "D:\Program Files (x86)" "D:\Program Files") do if not defined FOUND if exist "%%~p\%~1\gcc.exe" set "GCC=%%~p\%~1\gcc.exe" & call :try_gcc
exit /b

rem Free Pascal brings a gcc.exe that cannot build a program.
:try_gcc
set "FOUND=%GCC%"
call :use_found
>build\windows\probe.c echo int main(void) { return 0; }
%COMPILER% build\windows\probe.c -o build\windows\probe.exe >nul 2>nul
if not errorlevel 1 exit /b
set "FOUND="
set "COMPILER="
exit /b

:use_cc
set "FOUND=%CC:"=%"
if exist "%FOUND%.exe" set "FOUND=%FOUND%.exe"
if exist "%FOUND%" goto use_found
set "COMPILER=%FOUND%"
rem It holds flags, or is a name to look for on the PATH.
for /f %%w in ("%FOUND%") do if exist "%%w" set "PATH=%%~dpw;%PATH%"
exit /b

rem gcc finds its helpers' DLLs by the PATH. Some cannot link from a folder with a space in its name.
:use_found
for %%g in ("%FOUND%") do set "PATH=%%~dpg;%PATH%"
for %%g in ("%FOUND%") do set COMPILER="%%~sg"
exit /b
