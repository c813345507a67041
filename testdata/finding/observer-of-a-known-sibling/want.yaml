imports: {view: vpc-1}
