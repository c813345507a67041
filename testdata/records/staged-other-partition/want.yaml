{imports: {rule: ''}, warns: []}
