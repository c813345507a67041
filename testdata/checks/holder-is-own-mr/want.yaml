imports: {zone: Z1}
