package liveness

import (
	"context"
	"errors"
	"math"

	"github.com/aws/aws-sdk-go-v2/aws"
	"golang.org/x/time/rate"
)

// maxFilterValues is one under EC2's limit of 200, which has been reported to refuse the 200th.
const maxFilterValues = 199

var errUnreadable = errors.New("empty or unreadable answer")

// A service is paced for each account and region, well under its quota, which the provider needs too.
type service struct {
	name  string
	rate  rate.Limit
	burst int
	// global means one quota for all regions.
	global bool
}

// An api is one read-only operation.
type api struct {
	service service
	action  string
	form    form
	// fetch makes its own client. Were one part of a type here, the linker might keep all of EC2's operations.
	fetch func(ctx context.Context, cfg aws.Config, r request) (page, error)
	// notFound is the error code that a single API has for what is gone.
	notFound string
	// rescue is the AWS CLI command that cancels a deletion, up to the id.
	rescue string
}

// A form is how an API is asked.
type form int

const (
	// filtered takes many ids, and leaves out those that it doesn't know.
	filtered form = iota
	// whole lists all that there is.
	whole
	// single takes one ARN. A denial may come from that resource's own policy.
	single
)

func (f form) maxIDs() int {
	switch f {
	case filtered:
		return maxFilterValues
	case whole:
		return math.MaxInt
	default:
		return 1
	}
}

func (a *api) permission() string { return a.service.name + ":" + a.action }

type request struct {
	ids   []string
	token *string
}

// A page is the states of the resources in one answer, by id. The last has no next.
type page struct {
	states map[string]State
	next   string
}

// pageOf reads a list. The SDK leaves it nil if the answer had none, and makes it empty if AWS sent an empty one.
func pageOf[T any](items []T, next *string, read func(T) (id *string, state State)) (page, error) {
	if items == nil {
		return page{}, errUnreadable
	}
	p := page{states: make(map[string]State, len(items)), next: aws.ToString(next)}
	for _, item := range items {
		id, state := read(item)
		if aws.ToString(id) == "" {
			return page{}, errUnreadable
		}
		p.states[*id] = state
	}
	return p, nil
}

// only is a single API's page.
func (r request) only(state State) page { return page{states: map[string]State{r.ids[0]: state}} }
