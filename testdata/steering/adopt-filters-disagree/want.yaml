refused: [another value for "env"]
