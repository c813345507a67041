refused: [spec.team]
lacks: [Parameter]
