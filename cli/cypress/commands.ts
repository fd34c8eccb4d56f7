// The support file of any project's journeys imports this.
import './accessibility';
import './accounts';
import './candidate';
import './factories';
import './page-loads';
import './problems';
import './sandbox';
import './visit';
