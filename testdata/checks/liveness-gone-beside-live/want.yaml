imports: {zone: Z2}
warns: []
