has: ['task-definition/web:2']
