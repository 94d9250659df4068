/** The model as text: reads YAML into definitions, and writes the same bytes for the same model. */
package dev.loadstone.model.yaml;
