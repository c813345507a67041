imports: {rule: sgrule-1}
