refused: ['[Observe, Create, Update, LateInitialize]']
