package tagging

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	calls  *prometheus.CounterVec
	queued prometheus.Histogram
}

func newMetrics(registerer prometheus.Registerer) metrics {
	return metrics{
		calls: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_aws_calls_total",
			Help: "Calls to GetResources, by region and result.",
		}, []string{"region", "result"}),
		queued: promauto.With(registerer).NewHistogram(prometheus.HistogramOpts{
			Name:    "aws_importer_queue_seconds",
			Help:    "Time from a lookup's arrival to its first call.",
			Buckets: []float64{0.01, 0.1, 0.5, 1, 2.5, 5, 10, 30, 60},
		}),
	}
}
