lacks: [Parameter]
reason: NoOwner
