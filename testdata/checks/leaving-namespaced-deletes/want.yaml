refused: [main -n team-a, '["Observe","Create","Update","LateInitialize"]']
