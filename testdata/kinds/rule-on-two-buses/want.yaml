imports:
  rule: nightly
warns: []
