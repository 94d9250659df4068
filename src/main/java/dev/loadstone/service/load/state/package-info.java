/** What the parts of a running request share: its compiled load, its stop signal and the worker slots. */
package dev.loadstone.service.load.state;
