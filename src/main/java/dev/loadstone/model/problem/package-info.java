/** What is wrong with a model or a call, and the exceptions that refuse it. */
package dev.loadstone.model.problem;
