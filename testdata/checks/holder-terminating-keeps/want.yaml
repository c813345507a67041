imports: {zone: Z1}
warns: []
