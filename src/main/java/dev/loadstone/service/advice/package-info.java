/** What would make a load faster or safer: from its code and model alone, and from its last run where there is one. */
package dev.loadstone.service.advice;
