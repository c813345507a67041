lacks: [Parameter]
reason: NoCarrier
