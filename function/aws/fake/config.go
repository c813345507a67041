package fake

import (
	"context"
	"net/http"
	"net/http/httptest"

	sdk "github.com/aws/aws-sdk-go-v2/aws"

	"function-aws-importer/function/aws"
)

// Config makes the fake an aws.ConfigSource. The SDK's clients reach ServeHTTP with no network.
func (a *AWS) Config(id aws.Identity, region string) sdk.Config {
	return sdk.Config{
		Region:       region,
		BaseEndpoint: sdk.String("http://127.0.0.1"),
		HTTPClient:   inProcess{a},
		Retryer:      func() sdk.Retryer { return sdk.NopRetryer{} },
		Credentials: sdk.CredentialsProviderFunc(func(context.Context) (sdk.Credentials, error) {
			account, err := a.signIn(id)
			return sdk.Credentials{AccessKeyID: sessionKeyPrefix + account, SecretAccessKey: "dummy"}, err
		}),
	}
}

type inProcess struct{ handler http.Handler }

func (c inProcess) Do(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	c.handler.ServeHTTP(recorder, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}
