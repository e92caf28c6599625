@rem `npm start` begins with `exec`, so that signals reach Node and not a shell. cmd.exe has no such command, and runs this.
@%*
