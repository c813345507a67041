package liveness

import (
	"context"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"golang.org/x/time/rate"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// maxFilterValues is one under EC2's limit of 200, which has been reported to refuse the 200th.
const maxFilterValues = 199

// A service is paced for each account and region, well under AWS's quota, which the provider needs too.
type service struct {
	name  string
	rate  rate.Limit
	burst int
	// global means that all regions have one quota.
	global bool
}

func (s service) quota(account, region string) batch.Quota {
	if s.global {
		region = ""
	}
	return batch.Quota{Service: s.name, Account: account, Region: region, Rate: s.rate, Burst: s.burst}
}

// An operation is one read-only action of a service.
type operation struct {
	service service
	action  string
	form    form
	// fetch makes its own client. Were a client part of a type here, the linker might keep all of EC2's operations.
	fetch func(ctx context.Context, cfg sdk.Config, r request) (page, error)
	// notFound is the error code with which a single operation says that the resource is gone.
	notFound string
	// rescue is the AWS CLI command that cancels a deletion, up to the id.
	rescue string
}

func (o *operation) permission() string { return o.service.name + ":" + o.action }

// call makes one attempt. The only filter that a question has is on the id.
func (o *operation) call(ctx context.Context, cfg sdk.Config, filters []batch.Filter, token *string) (page, error) {
	r := request{token: token}
	if len(filters) > 0 {
		r.ids = filters[0].Values
	}
	p, err := o.fetch(ctx, cfg, r)
	if o.notFound != "" && aws.ServiceCode(err) == o.notFound {
		return r.only(Gone), nil
	}
	return p, err
}

// A form is how an operation is asked.
type form int

const (
	// A filtered operation takes many ids, and leaves out those that the service doesn't know.
	filtered form = iota
	// A whole operation lists all that there is.
	whole
	// A single operation takes one ARN. A denial may come from that resource's own policy.
	single
)

func (f form) shape() batch.Shape {
	ids := 1
	switch f {
	case filtered:
		ids = maxFilterValues
	case whole:
		ids = batch.MaxQueue
	}
	return batch.Shape{Values: ids, PageSize: ids, Unique: true, Unfiltered: f == whole}
}

type request struct {
	ids   []string
	token *string
}

// A sighting is a resource that a service knows, with its state.
type sighting struct {
	id    string
	state State
}

func (s sighting) ID() string          { return s.id }
func (s sighting) Field(string) string { return s.id }

type page = batch.Page[sighting]

// pageOf reads a list. The SDK leaves the list nil if the answer had none, and makes it empty if AWS sent an empty one.
func pageOf[T any](items []T, next *string, read func(T) (id *string, state State)) (page, error) {
	if items == nil {
		return page{}, aws.ErrUnreadable
	}
	p := page{Next: sdk.ToString(next)}
	for _, item := range items {
		id, state := read(item)
		if sdk.ToString(id) == "" {
			return page{}, aws.ErrUnreadable
		}
		p.Items = append(p.Items, sighting{id: *id, state: state})
	}
	return p, nil
}

// only returns the page of a single operation.
func (r request) only(state State) page { return page{Items: []sighting{{id: r.ids[0], state: state}}} }
