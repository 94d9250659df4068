/** Immutable definitions, field types, selections and problems: what a modeler says, apart from any run. */
package dev.loadstone.model;
