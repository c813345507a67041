imports:
  read: track
  write: track
