"""The data of the page's figures. Each folds equal ranks or hosts together, so that its size has a bound."""
