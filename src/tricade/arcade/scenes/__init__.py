"""The screens. Each handles input, updates and draws; the app keeps them on a stack."""
