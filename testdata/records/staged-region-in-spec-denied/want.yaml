{imports: {role: ''}, warns: []}
