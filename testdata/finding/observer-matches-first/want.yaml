imports: {view: vpc-1, vpc: vpc-1}
