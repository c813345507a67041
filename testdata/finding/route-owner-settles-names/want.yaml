imports: {a: sg-1, b: sg-2}
