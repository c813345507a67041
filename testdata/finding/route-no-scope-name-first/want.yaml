imports: {sg: sg-1}
