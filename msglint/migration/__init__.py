"""Move a project to msglint: import another checker's set-up, and add the hook to its runner."""
