/** What managers and their tools read of the history: readiness, trends, costs, comparisons and metrics. */
package dev.loadstone.service.dashboard;
