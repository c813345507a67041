refused: [former key "old", '["Observe","Create","Update","LateInitialize"]']
