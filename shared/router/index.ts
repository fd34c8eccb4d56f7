// Sharing react-router-dom whole would cost every visitor 23 kB more than these names do.
export {
  Link,
  Navigate,
  NavLink,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
  type LinkProps,
} from 'react-router-dom';
export { usePageTitle } from './page-title';
export { rememberPath } from './remembered-path';
export type { RouteDeclaration } from '../contracts/route-declaration';
