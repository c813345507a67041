refused:
- ProviderConfigs have other names
