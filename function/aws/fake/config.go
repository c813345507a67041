package fake

import (
	"context"
	"net/http"
	"net/http/httptest"

	"github.com/aws/aws-sdk-go-v2/aws"

	"function-aws-importer/function/aws/tagging"
)

// Config makes the fake a tagging.ConfigSource. The SDK's clients reach ServeHTTP with no network.
func (a *AWS) Config(id tagging.Identity, region string) aws.Config {
	return aws.Config{
		Region:       region,
		BaseEndpoint: aws.String("http://127.0.0.1"),
		HTTPClient:   inProcess{a},
		Retryer:      func() aws.Retryer { return aws.NopRetryer{} },
		Credentials: aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) {
			account, err := a.signIn(id)
			return aws.Credentials{AccessKeyID: sessionKeyPrefix + account, SecretAccessKey: "dummy"}, err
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
