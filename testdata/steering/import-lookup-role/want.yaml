imports: {role: app}
