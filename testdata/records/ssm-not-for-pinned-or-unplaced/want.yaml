lacks: [Parameter]
