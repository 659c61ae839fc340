"""What the screens look like, and the resources that they are made of."""
