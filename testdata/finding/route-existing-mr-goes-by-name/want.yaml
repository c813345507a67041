imports: {sg: sg-2}
