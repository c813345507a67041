imports: {zone: Z1}
has: [ec2/a00, ec2/a11]
