{imports: {ipset: ''}, warns: []}
